import threading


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
