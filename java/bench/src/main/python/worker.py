"""The benchmark's worker for Python. Its argument is the module with the rows; io.tadpole.bench.Worker describes the requests."""

import importlib
import sys
import timeit
from time import perf_counter_ns

from spec import Spec


def resident(field):
    with open("/proc/self/status") as status:
        return next(1024 * int(line.split()[1]) for line in status if line.startswith(field))


def reset_peak():
    """Returns the resident bytes, or None where the system cannot restart their peak."""
    try:
        with open("/proc/self/clear_refs", "w") as control:
            control.write("5")
        return resident("VmRSS")
    except OSError:
        return None


def nanos_per_call(compute, millis):
    timer, calls, seconds = timeit.Timer(compute), 0, 0.0
    while seconds < millis / 1000:
        batch = max(1, calls // 2)
        seconds += timer.timeit(batch)
        calls += batch
    return 1e9 * seconds / calls


def answer(rows, tasks, request, *arguments):
    if request == "describe":
        return rows.describe()
    if request == "time":
        return nanos_per_call(tasks[arguments[0]], int(arguments[1]))
    if request == "prepare":
        compute, digest = rows.prepare(Spec(arguments[1:]))
        tasks[arguments[0]] = compute
        idle = reset_peak()
        start = perf_counter_ns()
        result = compute()
        nanos = perf_counter_ns() - start
        peak = -1 if idle is None else resident("VmHWM") - idle
        return " ".join(map(str, [nanos, peak, *digest(result)])).replace("nan", "NaN").replace("inf", "Infinity")
    if request == "threads":
        rows.set_threads(int(arguments[0]))
    else:
        tasks.clear()
    return ""


def main():
    rows, tasks = importlib.import_module(sys.argv[1]), {}
    for line in sys.stdin:
        try:
            print("@ok", answer(rows, tasks, *line.split()), flush=True)
        except Exception as failure:
            print("@failed", repr(failure), flush=True)


if __name__ == "__main__":
    main()
