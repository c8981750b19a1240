"""A real `manyfew serve` that starts at once: it is forked from a process that has its imports."""

import multiprocessing
import os
import sys
from types import ModuleType

from tests.serving import Server

MOST_NICENESS = 3
"""At their own priority, beside other tests, workers get so little CPU that pages time out."""

_starter = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
multiprocessing.set_forkserver_preload(["tests.preloaded"])


class ForkedServer(Server):
    def launch(self, command, environment):
        arguments = command[command.index("serve") :]
        process = _Process(target=_serve, args=(arguments, environment, self.log))
        process.start()
        return process


class _Process(_starter.Process):
    """A process with the methods of a `subprocess.Popen`."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        assert self.exitcode is not None, "it never ended"
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def _serve(arguments, environment, log):
    from manyfew.cli import main
    from manyfew.runtime.server.runtime import ServerRuntime

    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.argv = ["manyfew", *arguments]
    sys.modules["__main__"] = ModuleType("__main__")  # or each worker would import pytest

    new_worker = ServerRuntime.new_worker
    ServerRuntime.new_worker = lambda it, niceness: new_worker(it, min(niceness, MOST_NICENESS))
    main()
