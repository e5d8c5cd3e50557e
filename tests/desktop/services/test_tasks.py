"""The queue that runs work off the UI thread."""

import threading

import pytest

from xiezi import XieziError
from xiezi_desktop.services.tasks import TaskQueue


@pytest.fixture
def tasks(qapp):
    tasks = TaskQueue("test", qapp, paused=True)
    yield tasks
    tasks.stop()


def test_tasks_run_by_priority_and_a_key_replaces_what_waits(tasks, wait):
    seen = []
    for name, key, priority in (("late", None, 2), ("old", "ink", 1), ("new", "ink", 1), ("first", None, 0)):
        tasks.run(lambda name=name: name, seen.append, key=key, priority=priority)
    tasks.resume()
    wait(lambda: "late" in seen)
    assert seen == ["first", "new", "late"]


def test_work_is_off_the_ui_thread_and_its_values_and_errors_are_on_it(tasks):
    def work():
        yield threading.current_thread()
        raise XieziError("No more.")

    seen = []
    task = tasks.run(work, *[lambda value: seen.append((value, threading.current_thread()))] * 2)
    tasks.resume()
    assert tasks.wait(task)
    (thread, first), (error, second) = seen
    assert thread is not first is second is threading.main_thread() and str(error) == "No more."


def test_replaced_work_delivers_nothing_more(tasks, wait):
    seen, begun, go_on = [], threading.Event(), threading.Event()

    def endless():
        while True:
            yield "old"
            begun.set()
            go_on.wait()

    tasks.run(endless, seen.append)
    tasks.resume()
    begun.wait()
    tasks.replace(lambda: "new", seen.append)
    go_on.set()
    wait(lambda: seen)
    assert seen == ["new"]


def test_stopping_finishes_only_the_essential_tasks(tasks):
    done = []
    tasks.run(lambda: done.append("look-up"))
    tasks.run(lambda: done.append("save"), essential=True)
    tasks.stop()
    assert done == ["save"]
