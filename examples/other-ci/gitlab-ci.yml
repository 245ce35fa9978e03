# For .gitlab-ci.yml. rocprof-gate.yml says how to build and run the workload. To accept a slowdown, add the label
# perf-accepted to the merge request and run a new pipeline.
perf:
  tags: [mi300x]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - |
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then
        flags=(--base "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME")
        if [[ ",$CI_MERGE_REQUEST_LABELS," == *,perf-accepted,* ]]; then flags+=(--accept); fi
      else
        # The job's token may push once "Allow Git push requests to the repository" is on.
        flags=(--record)
      fi
      rocprof-gate check "${flags[@]}" --report-dir perf-report
  artifacts:
    when: always
    paths: [perf-report]
