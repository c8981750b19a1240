"""The workshop's "Try it": its CPU time for each shipped era, and its wait on a real server.

python -m benchmarks.workshop_trial [ERA ...]
"""

import sys
import time

from benchmarks.measuring import serving
from manyfew.economy import built_in_eras, check_era
from manyfew.lab.trial import trial_games, trial_studies
from tests.lessons import ok
from tests.runtime.tasks import worked_out
from tests.serving import Server, until


def changed(name: str, salary: int) -> dict[str, object]:
    return {"name": "changed", "title": "Changed", "based_on": name, "salary": salary}


def cpu_seconds(name: str, work: bool) -> float:
    original = built_in_eras()[name].document
    start = time.process_time()
    for study in trial_studies(check_era(changed(name, 250)), original, {"work": work}):
        worked_out(trial_games(study))
    return time.process_time() - start


def wait(server: Server, name: str, salary: int) -> float:
    body = {"era": changed(name, salary), "original": built_in_eras()[name].document.to_json()}
    start = time.perf_counter()
    trial = ok(server.post("/api/eras/trials", body))["id"]
    until(lambda: ok(server.get(f"/api/eras/trials/{trial}"))["result"])
    return time.perf_counter() - start


def main() -> None:
    names = sys.argv[1:] or list(built_in_eras())
    print("CPU seconds for all 1,200 games, without and with the working day")
    for name in names:
        print(f"{name:16} {cpu_seconds(name, False):5.1f} {cpu_seconds(name, True):5.1f}")
    with serving() as server:
        print(f"The first trial on a new server: {wait(server, names[0], 250):.1f} s")
        print(f"The next, of another change: {wait(server, names[0], 300):.1f} s")


if __name__ == "__main__":
    main()
