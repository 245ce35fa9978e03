name: rocprof-gate
description: Blocks pull requests that slow down AMD GPU kernels, and says which ones and why
branding:
  icon: activity
  color: red

runs:
  using: node24
  main: dist/action.js

# Only what the workflow tells has a default here, since an input beats the environment and rocprof-gate.yml.
inputs:
  config:
    description: >-
      The settings file. By default rocprof-gate.yml, if there is one.
  run:
    description: >-
      The workload, as a bash script.
  build:
    description: >-
      A bash script that builds the workload in the checkout. The gate runs it, for the base too when it needs to.
  name:
    description: >-
      Names the workload in reports and keeps its baselines apart. In a workflow, the job's id by default.
  working-directory:
    description: >-
      Where the workload runs.
  setup:
    description: >-
      A bash script that runs once, unprofiled, to fill compile and autotune caches.
  before-each:
    description: >-
      A bash script that resets state before each run, unprofiled.
  launcher:
    description: >-
      What starts the workload, such as "mpirun -n 4" or "docker exec rocm". rocprofv3 goes inside it.
  rocprofv3:
    description: >-
      The profiler, if it is not on PATH.
  output-dir:
    description: >-
      Where rocprofv3 writes. Every rank and container must see it at this path. A temporary folder by default.
  lock-dir:
    description: >-
      Holds the locks that keep two jobs off one GPU. Jobs in containers must share it with the host. Default: /tmp.
  timeout:
    description: >-
      The limit for each run. Default: 30m.
  counters:
    description: >-
      auto (the roofline from one pass where ROCm can, else more passes if something moved), full, roofline, none,
      counter names, or a rocprofv3 input file. Default: auto.
  counter-kernels:
    description: >-
      Collect counters only for kernels that match a pattern, one to a line. A leading ! excludes.
  counter-iterations:
    description: >-
      Collect counters only for these dispatches of each kernel, counted from 1, such as 2-5.
  operators:
    description: >-
      Attribute kernels to the PyTorch operator or ROCTx range that launched them. Default: false.
  pytest-ranges:
    description: >-
      Put each pytest test in a range of its own, so that a finding names the test. Default: false.
  host-calls:
    description: >-
      Compare HIP calls, HSA calls and memory copies too, from one more run. Default: false.
  pc-sampling:
    description: >-
      Sample instructions in one more run, after a regression and for a baseline. It can freeze a GPU. Default: false.
  allow-node-reset:
    description: >-
      Profile several ranks on MI300A under ROCm 10.0.0, although that can reset the node. Default: false.
  target:
    description: >-
      The GPU target to read from a binary that holds several, such as gfx942.
  region:
    description: >-
      Keep only the kernels launched inside the ROCTx range with this name or pattern.
  warmup:
    description: >-
      Dispatches of each kernel and shape that are left out of its time, with any cold ones after them. Default: 1.
  ceilings:
    description: >-
      A roofline.csv from rocprof-compute, whose measured ceilings replace the built-in table's.
  threshold:
    description: >-
      The smallest slowdown that counts as a regression. Default: 3%.
  judge:
    description: >-
      time, or work to block on instruction, traffic and launch counts alone, for shared and noisy runners. Default:
      time.
  suite:
    description: >-
      With true, no loop excuses a slower kernel. With false, the workload is one program. Default:
      auto.
  subset:
    description: >-
      This run has a chosen part of the baseline's benchmarks, so those that are missing are no lost work. Default:
      false.
  max-runs:
    description: >-
      The most timing runs to spend on an unclear result. Default: 8.
  time-budget:
    description: >-
      No optional run starts that would end after this much measuring. Default: 30m.
  baseline-branch:
    description: >-
      The orphan branch that holds the baselines. Default: rocprof-baselines.
  baseline-remote:
    description: >-
      Where that branch is, if not in the repository itself: a remote's name, a URL, or OWNER/NAME on GitHub.
  baseline-dir:
    description: >-
      Keep baselines as files in this folder of the repository, instead of on a branch.
  record-branches:
    description: >-
      The branches that keep baselines of their own, besides the default branch. * stands for anything. Default:
      release/* release-*.
  github-token:
    description: >-
      The token for the baseline branch, comments and labels. The workload never gets it.
    default: ${{ github.token }}
  profile:
    description: >-
      Judge this profile, profiler output or GPU binary instead of running anything. One path to a line, each one run.
  baseline-run:
    description: >-
      The base build, as a bash script. It is measured alternately with the workload, and no stored baseline is used.
  baseline-rocprofv3:
    description: >-
      The profiler for baseline-run, to compare two ROCm versions.
  drift-since:
    description: >-
      A tag or commit that has a baseline. A change that adds to a drift from it past drift-threshold is blocked.
  drift-threshold:
    description: >-
      How far small slowdowns may add up since drift-since. Default: 10%.
  matrix:
    description: >-
      The values that tell this job from others with the same name.
    default: ${{ toJSON(matrix) }}
  fail-on:
    description: >-
      never, or any of regression, inconclusive, no-baseline, warning and merged-regression. An error always fails.
      Default: regression.
  mode:
    description: >-
      check does everything. measure uploads its result for a later job in report mode. Default: check.
  comment:
    description: >-
      Comment on the pull request. Default: true.
  artifact:
    description: >-
      Upload the report, profile, log and raw output. Default: true.
  retention-days:
    description: >-
      How long artifacts are kept. By default, as long as the repository's settings say.
  pull-request:
    description: >-
      The pull request that a manual run measures and reports to.
  needs:
    description: >-
      For a report job: toJSON(needs), which tells a job that failed from one that was skipped on purpose.
  job-index:
    description: >-
      This job's place in its matrix. Leave it unset.
    default: ${{ strategy.job-index }}
  job-total:
    description: >-
      How many jobs its matrix has. Leave it unset.
    default: ${{ strategy.job-total }}

outputs:
  verdict:
    description: pass, regression, inconclusive, no-baseline, accepted, skipped or error. With several results, the worst.
  regressions:
    description: How many findings block, or would without the label.
  warnings:
    description: How many findings only warn.
  recorded:
    description: true if a baseline was stored, else false.
  comparison-path:
    description: The comparison as JSON, for later steps of the job.
  profile-path:
    description: The profile as JSON. Empty in report mode, or if nothing was measured.
  report-path:
    description: The HTML report.
  report-url:
    description: The uploaded HTML report. Empty if there is none.
  comment-url:
    description: The pull-request comment. Empty if there is none.
