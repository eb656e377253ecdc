"""What a client makes of the views that it is sent."""


def merge(view, message):
    """Brings the view up to date, and returns it. A `patch` has the fields of `match` that changed."""
    view |= message
    if "patch" in view:
        view["match"] = view["match"] | view.pop("patch")
    return view
