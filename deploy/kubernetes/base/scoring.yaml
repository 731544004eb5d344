apiVersion: apps/v1
kind: Deployment
metadata:
  name: hearts-scoring
spec:
  replicas: 2
  minReadySeconds: 30 # so that DNS caches know a new replica before an old one leaves
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-scoring}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-scoring}
    spec:
      containers:
        - name: hearts
          args: [serve, scoring]
          ports:
            - {name: grpc, containerPort: 50052}
          envFrom:
            - configMapRef: {name: hearts-all}
            - configMapRef: {name: hearts-api}
            - configMapRef: {name: hearts-scoring}
          env:
            - name: HEARTS_DATABASE_URL
              valueFrom: {secretKeyRef: {name: hearts, key: database-url}}
            - name: HEARTS_NATS_URL
              valueFrom: {secretKeyRef: {name: hearts, key: nats-url}}
            - name: HEARTS_TOKEN_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: token-key}}
            - name: HEARTS_OTHER_TOKEN_KEYS
              valueFrom: {secretKeyRef: {name: hearts, key: other-token-keys, optional: true}}
            - name: HEARTS_OPERATOR_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: operator-key, optional: true}}
            - name: HEARTS_BACKEND_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: backend-key, optional: true}}
            - name: HEARTS_SUPPORT_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: support-key, optional: true}}
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-scoring
spec:
  clusterIP: None # a table spreads its calls over all the replicas' addresses
  selector: {app.kubernetes.io/name: hearts-scoring}
  ports:
    - {name: grpc, port: 50052, targetPort: grpc}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hearts-scoring
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-scoring}
