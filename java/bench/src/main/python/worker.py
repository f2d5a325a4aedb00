"""The benchmark's worker for Python. Its argument is the module with the rows; io.tadpole.bench.Worker describes the requests."""

import importlib
import sys
import timeit
from contextlib import nullcontext
from time import perf_counter_ns
from types import ModuleType

from spec import Skipped, Spec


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


def module_for(rows: ModuleType, spec: Spec) -> ModuleType:
    """The kind functions.erf goes to functions_torch beside torch_rows, and so on."""
    topic, dot, _ = spec.kind.partition(".")
    peer = rows.__name__.removesuffix("_rows")
    return importlib.import_module(f"{topic}_{peer}") if dot and topic != "np" else rows


def answer(rows, tasks, request, *arguments):
    if request == "describe":
        return rows.describe()
    if request == "time":
        compute, context = tasks[arguments[0]]
        with context():
            return nanos_per_call(compute, int(arguments[1]))
    if request == "prepare":
        spec = Spec(arguments[1:])
        module = module_for(rows, spec)
        context = getattr(module, "context", nullcontext)
        with context():
            compute, digest = module.prepare(spec)
            tasks[arguments[0]] = compute, context
            idle = reset_peak()
            start = perf_counter_ns()
            result = compute()
            nanos = perf_counter_ns() - start
            peak = -1 if idle is None else resident("VmHWM") - idle
            numbers = [nanos, peak, *digest(result)]
        return " ".join(map(str, numbers)).replace("nan", "NaN").replace("inf", "Infinity")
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
        except Skipped as reason:
            print("@failed skipped:", reason, flush=True)
        except Exception as failure:
            print("@failed", repr(failure), flush=True)


if __name__ == "__main__":
    main()
