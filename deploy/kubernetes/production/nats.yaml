apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: hearts-nats
spec:
  replicas: 3
  serviceName: hearts-nats-headless
  podManagementPolicy: Parallel # no node is healthy until two have met
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-nats}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hearts-nats}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        runAsGroup: 65534
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app.kubernetes.io/name: hearts-nats}
      containers:
        - name: nats
          image: nats:2.11.8-alpine
          args: [--config, /config/nats.conf]
          ports:
            - {name: client, containerPort: 4222}
            - {name: route, containerPort: 6222}
            - {name: http, containerPort: 8222}
          env:
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: PASSWORD
              valueFrom: {secretKeyRef: {name: hearts, key: nats-password}}
            - name: ROUTE_PASSWORD
              valueFrom: {secretKeyRef: {name: hearts, key: nats-route-password}}
            # NATS parses a variable's value, and would take a password that starts with a digit for a number.
            - {name: QUOTED_PASSWORD, value: '"$(PASSWORD)"'}
            - {name: QUOTED_ROUTE_PASSWORD, value: '"$(ROUTE_PASSWORD)"'}
            - name: ROUTES
              value: >-
                ["nats://route:$(ROUTE_PASSWORD)@hearts-nats-0.hearts-nats-headless:6222",
                "nats://route:$(ROUTE_PASSWORD)@hearts-nats-1.hearts-nats-headless:6222",
                "nats://route:$(ROUTE_PASSWORD)@hearts-nats-2.hearts-nats-headless:6222"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /config}
            - {name: data, mountPath: /data}
          startupProbe: # passes once it has caught up, so that an upgrade takes one node away at a time
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: "/healthz?js-enabled-only=true", port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: "/healthz?js-server-only=true", port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
      volumes:
        - name: config
          configMap: {name: hearts-nats}
        - name: data
          emptyDir: {sizeLimit: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-nats # for Hearts
spec:
  selector: {app.kubernetes.io/name: hearts-nats}
  ports:
    - {name: client, port: 4222, targetPort: client}
---
apiVersion: v1
kind: Service
metadata:
  name: hearts-nats-headless # gives each node a DNS name, for the other nodes and for KEDA
spec:
  clusterIP: None
  publishNotReadyAddresses: true # the nodes must meet before they can be ready
  selector: {app.kubernetes.io/name: hearts-nats}
  ports:
    - {name: route, port: 6222, targetPort: route}
    - {name: http, port: 8222, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hearts-nats
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hearts-nats}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-nats
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: hearts-nats}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/name, operator: In, values: [hearts-table, hearts-erasures, hearts-scoring, hearts-bot]}
      ports: [{port: 4222}]
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-nats}
      ports: [{port: 6222}]
    - from: # this port asks for no password
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: keda}
      ports: [{port: 8222}]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-nats}
      ports: [{port: 6222}]
