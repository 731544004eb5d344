apiVersion: apps/v1
kind: Deployment
metadata:
  name: hearts-table
spec:
  replicas: 2
  minReadySeconds: 30 # so that DNS caches know a new replica before an old one leaves
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-table}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-table}
    spec:
      containers:
        - name: hearts
          args: [serve, table]
          ports:
            - {name: grpc, containerPort: 50051}
          envFrom:
            - configMapRef: {name: hearts-all}
            - configMapRef: {name: hearts-api}
            - configMapRef: {name: hearts-table}
          env:
            - name: HEARTS_DATABASE_URL
              valueFrom: {secretKeyRef: {name: hearts, key: database-url}}
            - name: HEARTS_NATS_URL
              valueFrom: {secretKeyRef: {name: hearts, key: nats-url}}
            - name: HEARTS_GAME_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: game-key}}
            - name: HEARTS_GATEWAY_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: gateway-key}}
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
            - name: HEARTS_OIDC_CLIENT_SECRET
              valueFrom: {secretKeyRef: {name: hearts, key: oidc-client-secret, optional: true}}
            - name: HEARTS_OIDC_DEVICE_CLIENT_SECRET
              valueFrom: {secretKeyRef: {name: hearts, key: oidc-device-client-secret, optional: true}}
          resources: # about 110 MB, and up to 64 kB a stream
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-table
spec:
  clusterIP: None # a gateway spreads its calls over all the replicas' addresses
  selector: {app.kubernetes.io/name: hearts-table}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-grpc # for your proxy
spec:
  selector: {app.kubernetes.io/name: hearts-table}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: kubernetes.io/h2c}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hearts-table
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-table}
