"""Checks the range hooks in real PyTorch on an NVIDIA GPU: python3 test/measure/pytorch/check.py

NVTX stands in for ROCTx, and Nsight Compute (ncu) for rocprofv3. It needs nvcc, ncu, torch and pytest.
"""

import csv
import os
import pathlib
import re
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
STAND_IN = """#include <nvtx3/nvToolsExt.h>
int roctxRangePushA(const char* text) { return nvtxRangePushA(text); }
int roctxRangePop(void) { return nvtxRangePop(); }
"""
PYTEST = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", "program.py"]
EXPECTED = [
    "program.py::test_training/Net.forward/Linear.forward/aten::linear/aten::addmm",
    "program.py::test_training/autograd::engine::evaluate_function: AddmmBackward0/AddmmBackward0/aten::mm",
    "program.py::test_fused_path/TransformerEncoderLayer.forward/aten::_transformer_encoder_layer_fwd",
    "program.py::test_profiler/aten::tan",
]


def launches(folder, variables):
    """Each kernel's name, with the ranges that were open when it was launched."""
    log = folder / "launches.csv"
    ncu = ["ncu", "--nvtx", "--csv", "--metrics", "launch__grid_size", "--clock-control", "none", "--log-file", log]
    subprocess.run([*ncu, "env", *variables, *PYTEST], cwd=HERE, check=True)
    rows = list(csv.DictReader(line for line in log.read_text().splitlines() if line.startswith('"')))
    stacks = (" ".join(text for column, text in row.items() if "Push/Pop" in column) for row in rows)
    names = (re.findall(r'<default domain>:(.*?)(?:, (?:seq|op_id) = [^"]*?)?(?::none){6}', stack) for stack in stacks)
    return [(row["Kernel Name"], "/".join(path)) for row, path in zip(rows, names)]


with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    (folder / "roctx.c").write_text(STAND_IN)
    subprocess.run(["nvcc", "-shared", "-Xcompiler", "-fPIC", "-o", "roctx.so", "roctx.c"], cwd=folder, check=True)
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    hooks = [f"LD_PRELOAD={folder}/roctx.so", f"PYTHONPATH={HERE.parents[2]}/src/measure", "GPU_GATE_RANGES=operators pytest"]

    # Fills the compile cache, as the setup setting would.
    subprocess.run(PYTEST, cwd=HERE, check=True)
    hooked, plain = launches(folder, hooks), launches(folder, [])

for kernel, path in dict.fromkeys(hooked):
    print(f"{kernel[:40]:40}  {path[:200]}")
assert [kernel for kernel, _ in hooked] == [kernel for kernel, _ in plain], "the hooks changed which kernels run"
assert all(path.startswith("program.py::test_") for _, path in hooked), "a kernel lies outside its test's range"
for expected in EXPECTED:
    assert any(path.startswith(expected) for _, path in hooked), f"no kernel under {expected}"
print(f"{len(hooked)} launches, the same with and without the hooks, each inside its test's range")
