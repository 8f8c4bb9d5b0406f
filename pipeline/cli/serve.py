"""`lexmill serve`."""

import click

from pipeline.base.errors import LexmillError
from pipeline.base.extras import require_extra
from pipeline.base.workspace import Workspace
from pipeline.command_line import Command
from pipeline.console import note


@click.command("serve", cls=Command, example="lexmill serve --port 8000")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. Any other than loopback lets other machines in, with no password.",
)
def command(port: int, host: str, root: str | None) -> None:
    """Play the games in a browser, and offer their JSON API."""
    require_extra("web", "`lexmill serve`")
    import socket
    from ipaddress import ip_address

    import uvicorn

    from pipeline.store.locks import turn
    from pipeline.store.manifest import find_build
    from pipeline.web.app import create_app

    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        raise LexmillError(
            f"cannot listen on {host} port {port} ({error}). Try another --port or --host."
        ) from None
    workspace = Workspace.find(root)
    find_build(workspace)  # before the lock, which would make folders in a mistyped workspace
    refusal = (
        f"another `lexmill serve` is running on {workspace.root}, and two would rewind each other's saved games. "
        "Use that one, or stop it."
    )
    with listener, turn(workspace, "server", refusal=refusal):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms for an ACK
        address, port = listener.getsockname()[:2]
        name = f"[{address}]" if ":" in address else address
        # On loopback, a web page must not reach the server by pointing a name of its own at this machine.
        hosts = ["localhost", name, host] if ip_address(address).is_loopback else None
        app = create_app(workspace, hosts=hosts)
        note(f"Workspace: {workspace.root}\nPlay at http://{name}:{port}/ and stop with Ctrl-C.")
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
