# Hearts with a PostgreSQL and a NATS of its own. It needs CloudNativePG 1.28 or later, KEDA and three nodes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: hearts # KEDA's address for NATS, below, names it too

resources:
  - namespace.yaml
  - postgres.yaml
  - nats.yaml
  - ../base

components:
  - ../keda

configMapGenerator:
  - name: hearts-nats
    files: [nats.conf]
  - name: hearts-nats-monitor
    options: {disableNameSuffixHash: true} # Kustomize would not rename it in KEDA's kinds
    literals:
      # KEDA reaches each node by putting the node's name before this address.
      - address=hearts-nats-headless.hearts.svc:8222
      - account=$G

patches:
  - path: database-url.yaml
    target:
      kind: Deployment|StatefulSet|Job
      name: hearts-(table|scoring|erasures|migrate)
  - target: {kind: TriggerAuthentication, name: hearts-nats}
    patch: |
      - op: replace
        path: /spec
        value:
          configMapTargetRef:
            - {parameter: natsServerMonitoringEndpoint, name: hearts-nats-monitor, key: address}
            - {parameter: account, name: hearts-nats-monitor, key: account}
