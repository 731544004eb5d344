# Merged into each deployment.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    spec:
      terminationGracePeriodSeconds: 35 # the pause below, and up to 15 s to stop
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/part-of: hearts}
          matchLabelKeys: [pod-template-hash] # among the replicas of one version of one service
      containers:
        - name: hearts
          ports:
            - {name: monitor, containerPort: 9464}
          startupProbe:
            httpGet: {path: /livez, port: monitor}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /livez, port: monitor}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: monitor}
            periodSeconds: 5
            timeoutSeconds: 3 # it waits 2 s for the servers that it depends on
          lifecycle:
            preStop: # serves on until proxies have heard that it is leaving
              exec: {command: [sleep, "10"]}
