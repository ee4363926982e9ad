"""Which groups are worth storing once."""

from collections.abc import Iterable

from pnp.scene.items import Group


def repeated(scenes: Iterable[Group]) -> set[str]:
    """The digests of the groups that are drawn more than once."""
    seen: set[str] = set()
    again: set[str] = set()
    waiting = list(scenes)
    while waiting:
        group = waiting.pop()
        if group.digest in seen:
            again.add(group.digest)
        else:
            seen.add(group.digest)
            waiting += [item for item in group.items if isinstance(item, Group)]
    return again
