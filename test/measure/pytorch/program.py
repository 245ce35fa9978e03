"""An ordinary PyTorch program that knows nothing of rocprof-gate. It is also a pytest suite."""

import torch
from torch import nn

assert not torch.cuda.is_initialized(), "importing torch must not touch the GPU"


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(256, 128)

    def forward(self, x):
        return self.layer(x).relu()


def test_training():
    net = Net().cuda()
    optimiser = torch.optim.SGD(net.parameters(), lr=0.1)
    for batch in torch.utils.data.DataLoader(torch.ones(128, 256), batch_size=64, num_workers=1):
        net(batch.cuda()).sum().backward()
        optimiser.step()


def test_fused_path():
    layer = nn.TransformerEncoderLayer(64, 4, 128, batch_first=True).cuda().eval()
    with torch.no_grad():
        layer(torch.ones(2, 16, 64, device="cuda"))


def test_compiled():
    x = torch.ones(64, 256, device="cuda")
    torch.compile(Net().cuda(), fullgraph=True)(x).sum().backward()
    # More modules than one function may be recompiled for.
    for power in range(2, 14):
        scope = {"nn": nn}
        exec(f"class Power(nn.Module):\n def forward(self, x): return (x + {power}).sin()", scope)
        module = scope["Power"]()
        if power % 2:
            module = torch.compile(module, fullgraph=True)
        else:
            module.compile(fullgraph=True)
        module(x)
    assert torch._dynamo.utils.counters["stats"]["unique_graphs"] == 13


def test_scripted():
    torch.jit.script(Net().cuda())(torch.ones(64, 256, device="cuda"))


def test_profiler():
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profiler:
        torch.ones(8, device="cuda").cos()
    assert any(event.name == "aten::cos" for event in profiler.events())
    torch.ones(8, device="cuda").tan()
