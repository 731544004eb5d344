apiVersion: apps/v1
kind: Deployment
metadata:
  name: hearts-bot
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-bot}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-bot}
    spec:
      containers:
        - name: hearts
          args: [serve, bot]
          envFrom:
            - configMapRef: {name: hearts-all}
          env:
            - name: HEARTS_NATS_URL
              valueFrom: {secretKeyRef: {name: hearts, key: nats-url}}
          resources: # about 70 MB, and two children of 200 MB for Hard
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hearts-bot
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-bot}
