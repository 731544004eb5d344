# Prometheus rules. Each service's `job` must be its name: hearts-table, hearts-bot and so on.
groups:
  - name: hearts
    rules:
      - alert: HeartsServiceDown
        expr: |
          max by (job) (hearts_ready) == 0
          or absent(hearts_ready{job="hearts-table"})
          or absent(hearts_ready{job="hearts-bot"})
          or absent(hearts_ready{job="hearts-scoring"})
          or absent(hearts_ready{job="hearts-gateway"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No replica of {{ $labels.job }} is ready."
          description: If one is running, its /readyz says whether it lacks PostgreSQL or NATS.

      - alert: HeartsReplicaDown
        expr: hearts_ready == 0 or up{job=~"hearts-.+"} == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} at {{ $labels.instance }} is not ready, or does not answer."
          description: Ask its /readyz, and read its log.

      - alert: HeartsNatsLost
        expr: hearts_nats_connected{job!="hearts-gateway"} == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} at {{ $labels.instance }} cannot reach NATS."
          description: People still play each other, but bots may not move. Its log says why, under "lost NATS".

      - alert: HeartsGamesStalled
        expr: max(hearts_oldest_overdue_seconds) > 30
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "A game has waited {{ $value | humanizeDuration }} for the server."
          description: Look at the bots' backlog and failures, then for errors in the table's log.

      - alert: HeartsCallsFailing
        expr: |
          sum by (job) (rate(hearts_calls_total{code=~"INTERNAL|UNAVAILABLE"}[5m]))
          / sum by (job) (rate(hearts_calls_total[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.job }} fail."
          description: INTERNAL is a bug, and is logged. UNAVAILABLE is mostly overload, or a server that is away.

      - alert: HeartsCommitsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(hearts_commit_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One commit in a hundred takes over {{ $value | humanizeDuration }}."
          description: Every move waits for a commit. Look at PostgreSQL's disk and locks, and at the table's CPU.

      - alert: HeartsBotsBehind
        expr: max by (queue) (hearts_bot_backlog{queue=~"quick|hard"}) > 500
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} moves are on the {{ $labels.queue }} queue."
          description: Add bot workers, or raise the most that KEDA may start.

      - alert: HeartsBotsFailing
        expr: sum(increase(hearts_bot_failures_total[10m])) > 5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Bots keep crashing or running out of time, so Medium may be moving for Hard.
          description: Look for "a bot failed" in the workers' logs, and at their memory and CPU.

      - alert: HeartsScoringBehind
        expr: max(hearts_scoring_lag_seconds) > 60
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Scoring is {{ $value | humanizeDuration }} behind."
          description: Play goes on, but results and leaderboards are late. Read scoring's log.
