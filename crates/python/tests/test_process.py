"""The engine is a good guest: it shares the GIL, stops on Ctrl-C, and never ends the process."""

import signal
import subprocess
import sys
import threading
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from thermograph import Game, Sum, census, impartial, ruleset

# The value has an option that it does not have.
CORRUPT_PICKLE = """from thermograph._engine import Value
try: Value('[{"Braces": [[7], [7]]}]').text()
except RuntimeError as error: print(error)
"""


class Process(unittest.TestCase):
    def check_interruption(self, hopeless_job: Callable[[], object]) -> None:
        """Only the second signal raises, and it is not sent until the first has been handled.

        So a job that holds the GIL, or that looks for no signals, ends in its own error.
        """
        timers = [threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]) for _ in range(2)]

        def send_second(*_: object) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            timers[1].start()

        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, send_second))
        self.addCleanup(timers[1].cancel)
        with self.assertRaises(KeyboardInterrupt):
            timers[0].start()
            hopeless_job()
        self.assertEqual(Game("{4|0}") + Game("{4|0}"), 4)

    def test_ctrl_c_stops_a_value_a_command_and_a_ruleset(self) -> None:
        board = Game("Domineering(Grid.Empty(8,8))")
        self.check_interruption(lambda: board.number)
        self.check_interruption(lambda: board.temperature)
        self.check_interruption(lambda: Game("Domineering(Grid.Empty(10,10))").outcome)

        table = "Domineering(Grid.Empty(8,n))"
        self.check_interruption(lambda: census(table, ranges="n in 8..8"))

        fights = [Game(f"{{{{{9 + 2 * size}|{size % 5}}}|{-3 - size}}}") for size in range(30)]
        first_fights = ruleset(lambda count: ([Sum(*fights[:count])], []))
        self.check_interruption(lambda: first_fights(30))
        self.assertEqual(first_fights(0), 1)

    def test_the_tallest_game_fits_a_thread_with_a_small_stack(self) -> None:
        levels = "".join(f"A{level} = {{{level}|A{level - 1}}};" for level in range(1, 1001))

        def work() -> tuple[object, ...]:
            tall = Game(f"A0 = 0; {levels}")
            return Game(str(-tall)) == -tall, (tall + 1).mean - tall.mean, tall.cool(0) >= tall

        self.addCleanup(threading.stack_size, threading.stack_size(256 << 10))
        with ThreadPoolExecutor(1) as pool:
            self.assertEqual(pool.submit(work).result(), (True, 1, True))

    def test_threads_share_a_ruleset(self) -> None:
        nim = impartial(range)
        with ThreadPoolExecutor(4) as pool:
            values = list(pool.map(nim, range(60, 0, -1)))
        self.assertEqual(values, [Game(f"*{heap}") for heap in range(60, 0, -1)])

    def test_a_fault_of_the_engine_is_an_exception(self) -> None:
        done = subprocess.run(
            [sys.executable, "-c", CORRUPT_PICKLE], capture_output=True, check=True
        )
        self.assertIn(b"a fault of its own", done.stdout)
