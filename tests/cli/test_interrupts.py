import signal
import time

from helpers import run


def test_a_ctrl_c_that_lands_in_a_finalizer_still_stops_the_command(monkeypatch):
    class Finalized:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    def load(*_, **__):
        Finalized()
        for _ in range(500):
            time.sleep(0.01)
        raise AssertionError("the command went on")

    monkeypatch.setattr("civilibot.cli.check.load_with_scenarios", load)
    result = run("check")
    assert result.exit_code == 1
    assert result.stderr == "stopped: interrupted; the earlier files are whole\n"
