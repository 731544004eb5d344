apiVersion: apps/v1
kind: Deployment
metadata:
  name: hearts-gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-gateway}
    spec:
      containers:
        - name: hearts
          args: [serve, gateway]
          ports:
            - {name: http, containerPort: 8080}
          envFrom:
            - configMapRef: {name: hearts-all}
            - configMapRef: {name: hearts-gateway}
          env:
            - name: HEARTS_GATEWAY_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: gateway-key}}
          resources:
            requests: {cpu: 250m, memory: 192Mi}
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-gateway
spec:
  selector: {app.kubernetes.io/name: hearts-gateway}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hearts-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-gateway}
