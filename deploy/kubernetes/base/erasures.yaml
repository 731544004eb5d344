# A table replica that gets no calls. It keeps the list of erasures and bans on a volume apart from the database's,
# and as it starts it repeats those that a restore has undone. The volume outlives this StatefulSet.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: hearts-erasures
spec:
  replicas: 1
  serviceName: hearts-erasures
  podManagementPolicy: Parallel # or a pod that is not ready would hold up its own replacement
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-erasures}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-erasures}
    spec:
      securityContext: {fsGroup: 10001}
      containers:
        - name: hearts
          args: [serve, table]
          ports:
            - {name: monitor, containerPort: 9464}
          envFrom:
            - configMapRef: {name: hearts-all}
            - configMapRef: {name: hearts-api}
            - configMapRef: {name: hearts-table}
            - configMapRef: {name: hearts-erasures}
          env:
            - name: HEARTS_DATABASE_URL
              valueFrom: {secretKeyRef: {name: hearts, key: database-url}}
            - name: HEARTS_NATS_URL
              valueFrom: {secretKeyRef: {name: hearts, key: nats-url}}
            - name: HEARTS_GAME_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: game-key}}
            - name: HEARTS_TOKEN_KEY
              valueFrom: {secretKeyRef: {name: hearts, key: token-key}}
          volumeMounts:
            - {name: erasures, mountPath: /erasures}
          startupProbe:
            httpGet: {path: /livez, port: monitor}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300 # after a restore it may have much to repeat
          livenessProbe:
            httpGet: {path: /livez, port: monitor}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: monitor}
            timeoutSeconds: 3
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {memory: 1Gi}
  volumeClaimTemplates:
    - metadata:
        name: erasures
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
