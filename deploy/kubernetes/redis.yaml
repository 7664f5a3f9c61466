# It holds nothing but this minute's rate limits, and the service outlives it, so one unsaved copy is enough.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenfoot-redis
spec:
  selector:
    matchLabels: { app: tenfoot-redis }
  template:
    metadata:
      labels: { app: tenfoot-redis }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: redis
          image: redis:7-alpine
          args: [redis-server, --save, '', --maxmemory, 64mb, --maxmemory-policy, volatile-ttl]
          ports:
            - { name: redis, containerPort: 6379 }
          readinessProbe:
            exec: { command: [redis-cli, ping] }
          livenessProbe:
            tcpSocket: { port: redis }
          resources:
            requests: { cpu: 100m, memory: 96Mi }
            limits: { memory: 128Mi }
          securityContext:
            runAsNonRoot: true
            runAsUser: 999
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: tenfoot-redis
spec:
  selector: { app: tenfoot-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
# Redis has no password, so only the service may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tenfoot-redis
spec:
  podSelector:
    matchLabels: { app: tenfoot-redis }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: tenfoot }
