"""One module for each command. Each has a Typer `app`, which `main` picks up."""
