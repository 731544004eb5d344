# Merged into everything that uses PostgreSQL. CloudNativePG makes this secret, whose URL leads to the primary.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: hearts
          env:
            - name: HEARTS_DATABASE_URL
              valueFrom: {secretKeyRef: {name: hearts-postgres-app, key: uri}}
