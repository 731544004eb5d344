apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: hearts-postgres
spec:
  instances: 3
  bootstrap:
    initdb: {database: hearts, owner: hearts}
  postgresql:
    synchronous: # a move is shown only once a standby has it
      method: any
      number: 1
      dataDurability: required # with no standby, moves wait
      failoverQuorum: true # promote no standby unless it is sure to have every move
    parameters:
      max_connections: "200" # about 10 for each table, scoring or erasures pod
      shared_buffers: 512MB
  primaryUpdateMethod: switchover
  smartShutdownTimeout: 5 # Hearts keeps its connections open, so waiting for them only delays a failover
  affinity:
    podAntiAffinityType: required
    topologyKey: kubernetes.io/hostname
  storage: {size: 20Gi}
  resources:
    requests: {cpu: "1", memory: 2Gi}
    limits: {memory: 2Gi}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-postgres
spec:
  podSelector:
    matchLabels: {cnpg.io/cluster: hearts-postgres}
  policyTypes: [Ingress] # only you know where the API server and the backups are
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/name, operator: In, values: [hearts-table, hearts-erasures, hearts-scoring, hearts-migrate]}
      ports: [{port: 5432}]
    - from:
        - podSelector:
            matchLabels: {cnpg.io/cluster: hearts-postgres}
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: cnpg-system}
      ports: [{port: 5432}, {port: 8000}]
    - from:
        - namespaceSelector:
            matchLabels: {hearts-monitoring: allowed}
      ports: [{port: 9187}]
