apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: hearts-nats
spec:
  secretTargetRef:
    - {parameter: natsServerMonitoringEndpoint, name: hearts, key: nats-monitor}
    - {parameter: account, name: hearts, key: nats-account}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: hearts-bot
spec:
  scaleTargetRef: {name: hearts-bot}
  minReplicaCount: 2 # never 0: a hint is on no queue, and fails if no worker is up
  maxReplicaCount: 16
  # A threshold is jobs for each worker: a tenth of a second of moves, or two reviews.
  triggers:
    - type: nats-jetstream
      authenticationRef: {name: hearts-nats}
      metadata: {stream: hearts-hard, consumer: workers, lagThreshold: "20"}
    - type: nats-jetstream
      authenticationRef: {name: hearts-nats}
      metadata: {stream: hearts-quick, consumer: workers, lagThreshold: "400"}
    - type: nats-jetstream
      authenticationRef: {name: hearts-nats}
      metadata: {stream: hearts-reviews, consumer: workers, lagThreshold: "32"}
