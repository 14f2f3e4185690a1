"""Shows how far a call has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm.auto import tqdm

type Callback = Callable[[str, float], None]
type Progress = bool | Callback
"""True for a bar, False for nothing, or a function of the stage and the share of it that is done."""


@contextmanager
def shown(progress: Progress) -> Iterator[Callback]:
    if not isinstance(progress, bool):
        yield progress
        return
    with tqdm(
        total=1.0, disable=not progress, leave=False, delay=0.5, miniters=0, bar_format="{desc} {bar} {elapsed}"
    ) as bar:

        def show(stage: str, share: float) -> None:
            bar.set_description_str(stage, refresh=False)
            bar.update(share - bar.n)

        yield show
