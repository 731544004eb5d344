apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - table.yaml
  - bot.yaml
  - scoring.yaml
  - gateway.yaml
  - erasures.yaml
  - migrate.yaml
  - network.yaml

patches:
  - path: every-pod.yaml
    target: {kind: Deployment|StatefulSet|Job}
  - path: every-deployment.yaml
    target: {kind: Deployment}

labels:
  - pairs: {app.kubernetes.io/part-of: hearts}
    includeTemplates: true

images:
  - name: hearts-backend
    newTag: 2.0.0

# Each name gets a hash of its settings, so a change replaces the pods that read it.
configMapGenerator:
  - name: hearts-all
    literals:
      - HEARTS_MONITOR_LISTEN=0.0.0.0:9464
  - name: hearts-api # what the table and scoring must agree on
    literals:
      - HEARTS_MIGRATE=false
  - name: hearts-table
    literals:
      - HEARTS_LISTEN=0.0.0.0:50051
      - HEARTS_SCORING_ADDRESS=hearts-scoring:50052
      # At 64 kB a stream, a replica refuses more before it reaches its memory limit.
      - HEARTS_MAX_REPLICA_STREAMS=14000
  - name: hearts-erasures
    literals:
      - HEARTS_ERASURE_LIST=/erasures/erasures.jsonl
  - name: hearts-scoring
    literals:
      - HEARTS_LISTEN=0.0.0.0:50052
  - name: hearts-gateway
    literals:
      - HEARTS_LISTEN=0.0.0.0:8080
      - HEARTS_CONSOLE_LISTEN=127.0.0.1:8081 # only `kubectl port-forward` reaches a pod's loopback
      - HEARTS_TABLE_ADDRESS=hearts-table:50051
