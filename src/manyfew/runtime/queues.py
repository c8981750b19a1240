"""The app's queues for long work, in one table. `docs/hosting/limits.md` repeats its figures."""

from collections.abc import Callable

from manyfew.runtime.jobs import JobQueue, Ration
from manyfew.runtime.tasks import NearbyWorker, Worker
from manyfew.runtime.turns import Places, Rank

UPLOAD_WORKERS = 4


class Queues:
    """The queues, each with its own workers, so that no work waits for a longer kind. Where they
    compete for a core, the less nice wins. A worker starts only when it is first needed."""

    def __init__(self, new_worker: Callable[[int], Worker], spare_cores: int) -> None:
        def workers(count: int, niceness: int) -> list[Worker]:
            return [new_worker(niceness) for _ in range(count)]

        self.pages = JobQueue(
            workers(1, niceness=5),
            _places(teacher=(100, 400), student=(10, 1000), stranger=(10, 40)),
            Ration(share=0.5, seconds=0),
            kept=64,
        )
        self.uploads = JobQueue(
            workers(UPLOAD_WORKERS, niceness=5),
            _places(teacher=(16, 400), student=(4, 400), stranger=(40, 80)),
            Ration(share=0.5, seconds=30),
            one_each=True,
        )
        self.trials = JobQueue(
            workers(spare_cores, niceness=10),
            dict.fromkeys(Rank, Places(8, 400)),
            Ration(share=0.5, seconds=60),
            kept=400,
        )
        self.bots = JobQueue(
            workers(spare_cores, niceness=15),
            _places(teacher=(128, 512), student=(8, 256), stranger=(8, 32)),
            Ration(share=0.5, seconds=60),
            kept=160,
        )
        # Chess asks as a stranger for everybody, so that these rations bound all of it.
        self.chess_moves = JobQueue(
            workers(1, niceness=5), {Rank.STRANGER: Places(500, 500)}, Ration(0.5, 60)
        )
        self.chess_study = JobQueue(
            workers(1, niceness=5), {Rank.STRANGER: Places(64, 64)}, Ration(0.25, 60)
        )
        self.chess_rules = JobQueue(
            [NearbyWorker()], {Rank.STRANGER: Places(500, 500)}, Ration(0.15, 20)
        )

    def close(self) -> None:
        for queue in vars(self).values():
            queue.close()


def _places(**by_rank: tuple[int, int]) -> dict[Rank, Places]:
    return {Rank[rank.upper()]: Places(*places) for rank, places in by_rank.items()}
