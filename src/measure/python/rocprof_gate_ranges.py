"""Puts ROCTx ranges around PyTorch's modules and operators and around pytest's tests, in an unchanged program.

PYTEST_DONT_REWRITE: pytest would warn that this plugin was imported before it.
"""

import atexit
import ctypes
import functools
import importlib.util
import os
import sys
import threading


@functools.lru_cache(maxsize=None)
def _roctx():
    """rocprofv3 preloads the ROCTx library when it traces markers."""
    library = ctypes.CDLL(None)
    if hasattr(library, "roctxRangePushA"):
        return library.roctxRangePushA, library.roctxRangePop
    print("rocprof-gate: ROCTx is not loaded, so modules and tests get no ranges.", file=sys.stderr)
    return len, int


class _AfterImport:
    """Calls back when a module has been imported. Importing it ourselves would slow down every Python process."""

    def __init__(self, name, callback):
        self.name, self.callback, self.searching = name, callback, False
        sys.meta_path.insert(0, self)

    def find_spec(self, name, path=None, target=None):
        if name != self.name or self.searching:
            return None
        self.searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.searching = False
        if spec and spec.loader:
            spec.loader.exec_module = functools.partial(self._execute, spec.loader.exec_module)
        return spec

    def _execute(self, exec_module, module):
        exec_module(module)
        if module.__name__ == self.name and self in sys.meta_path:
            sys.meta_path.remove(self)
            self.callback(module)


def _range_operators(torch):
    # PyTorch's own ranges leave dispatch alone, so the same kernels run.
    profiler = torch.autograd.profiler
    ranged_thread, running = threading.get_ident(), []

    def start():
        # Its wait for the GPU would initialise the device now, before the program has chosen one or forked.
        synchronize, torch.cuda.synchronize = torch.cuda.synchronize, lambda *_: None
        try:
            profiler.emit_nvtx().__enter__()
        finally:
            torch.cuda.synchronize = synchronize
        running.append(True)

    # A thread has room for one profiler, so ours makes way while the program runs its own.
    prepare, enable, disable = profiler._prepare_profiler, profiler._enable_profiler, profiler._disable_profiler

    def stop():
        if running and threading.get_ident() == ranged_thread:
            running.clear()
            disable()

    def making_way(function):
        def wrapper(*args, **kwargs):
            stop()
            return function(*args, **kwargs)

        return wrapper

    def resuming():
        result = disable()
        if threading.get_ident() == ranged_thread:
            start()
        return result

    start()
    atexit.register(stop)
    profiler._prepare_profiler, profiler._enable_profiler = making_way(prepare), making_way(enable)
    profiler._disable_profiler = resuming


def _range_modules(torch):
    # Forward hooks would do, but they turn off fused paths and break compiled graphs.
    call = torch.nn.Module._call_impl
    is_compiling = getattr(getattr(torch, "compiler", None), "is_compiling", bool)
    push, pop = _roctx()

    def _call_impl(self, *args, **kwargs):
        if is_compiling():
            return call(self, *args, **kwargs)
        push((type(self).__name__ + ".forward").encode())
        try:
            return call(self, *args, **kwargs)
        finally:
            pop()

    torch.nn.Module._call_impl = _call_impl
    # Otherwise every compiled module would count against this one function's limit of recompilations.
    _AfterImport("torch._dynamo", lambda dynamo: dynamo.eval_frame.skip_code(_call_impl.__code__))


def _prepare_torch(torch, operators):
    # A range covers one thread, and backward passes would run on others.
    torch.autograd.set_multithreading_enabled(False)
    if operators:
        _range_operators(torch)
        _range_modules(torch)


def _prepare_pytest(pytest):
    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(item):
        push, pop = _roctx()
        push(item.nodeid.encode(errors="replace"))
        yield
        pop()

    globals()["pytest_runtest_call"] = pytest_runtest_call
    os.environ["PYTEST_PLUGINS"] = ",".join(filter(None, [os.environ.get("PYTEST_PLUGINS"), __name__]))


def install(kinds):
    _AfterImport("torch", functools.partial(_prepare_torch, operators="operators" in kinds))
    if "pytest" in kinds:
        _AfterImport("pytest", _prepare_pytest)
