import gc
import threading

from PySide6.QtCore import Qt


def test_garbage_is_freed_on_the_windows_thread_however_much_a_worker_allocates(desk):
    freed_on = []

    class Cycle:
        def __del__(self):
            freed_on.append(threading.current_thread())

    def work():
        cycle = Cycle()
        cycle.itself = cycle
        del cycle
        return [[] for _ in range(50_000)]

    kept = desk.app.background.run(work).future.result()
    desk.think()
    assert (freed_on, len(kept)) == ([threading.main_thread()], 50_000)


def test_a_sheet_that_scrolls_leaves_no_type_of_gesture_behind(desk):
    def types_after_a_sheet():
        desk.press("More")
        desk.key("Esc")
        gc.collect()
        return sum(type(each).__name__ == Qt.GestureType.__name__ for each in gc.get_objects())

    assert types_after_a_sheet() == types_after_a_sheet() > 0
