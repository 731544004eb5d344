apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - bot-scaling.yaml

patches:
  # Or each apply would undo KEDA's count.
  - target: {kind: Deployment, name: hearts-bot}
    patch: |
      - {op: remove, path: /spec/replicas}
