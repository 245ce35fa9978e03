self-hosted-runner:
  labels: [mi250x, mi300x, slurm-login]
