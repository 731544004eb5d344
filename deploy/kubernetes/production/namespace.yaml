apiVersion: v1
kind: Namespace
metadata:
  name: hearts
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted # or `kubectl apply` would not say that pods will be refused
