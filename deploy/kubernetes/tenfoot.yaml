apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenfoot
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: { app: tenfoot }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app: tenfoot }
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '4000'
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the longest drain: its delay, POOL_DEADLINE_SECONDS and REQUEST_TIMEOUT_SECONDS together.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: tenfoot }
      containers:
        - name: tenfoot
          image: tenfoot
          ports:
            - { name: http, containerPort: 4000 }
          env:
            - { name: REDIS_URL, value: 'redis://tenfoot-redis:6379' }
            - { name: TRUST_PROXY, value: '1' }
            - { name: POOL_THREADS, value: '2' }
            - { name: DRAIN_DELAY_SECONDS, value: '10' }
          envFrom:
            - secretRef: { name: tenfoot, optional: true }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests: { cpu: '1', memory: 1Gi }
            limits: { memory: 3Gi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: tenfoot
spec:
  selector: { app: tenfoot }
  ports:
    - { name: http, port: 80, targetPort: http }
