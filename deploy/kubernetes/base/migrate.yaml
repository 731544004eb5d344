# New table and scoring pods exit, and are started again, until this has run. Old ones serve meanwhile.
apiVersion: batch/v1
kind: Job
metadata:
  name: hearts-migrate
spec:
  ttlSecondsAfterFinished: 3600
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-migrate}
    spec:
      restartPolicy: Never
      containers:
        - name: hearts
          args: [admin, migrate]
          env:
            - name: HEARTS_DATABASE_URL
              valueFrom: {secretKeyRef: {name: hearts, key: database-url}}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
