"""What a client makes of the views that it is sent."""


def merged(view, message):
    """The view after the message, whose `patch` has the fields of `match` that changed."""
    view = view | message
    if "patch" in view:
        view["match"] = view["match"] | view.pop("patch")
    return view
