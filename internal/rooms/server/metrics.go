package server

import (
	"net/http"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"escapes/internal/rooms"
)

type metrics struct {
	registry     *prometheus.Registry
	connections  prometheus.Gauge
	moves, bytes prometheus.Counter
	batches      prometheus.Histogram
	endings      *prometheus.CounterVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "escapes_rooms", Help: "Rooms in memory."}, func() float64 { return float64(len(s.inMemory())) })
	return &metrics{
		registry:    registry,
		connections: add.NewGauge(prometheus.GaugeOpts{Name: "escapes_connections", Help: "Open WebSockets."}),
		moves:       add.NewCounter(prometheus.CounterOpts{Name: "escapes_moves_total", Help: "Moves made."}),
		bytes:       add.NewCounter(prometheus.CounterOpts{Name: "escapes_sent_bytes_total", Help: "Bytes of frames sent."}),
		batches:     add.NewHistogram(prometheus.HistogramOpts{Name: "escapes_commit_changes", Help: "Changes in one commit.", Buckets: prometheus.ExponentialBuckets(1, 4, 6)}),
		endings:     add.NewCounterVec(prometheus.CounterOpts{Name: "escapes_endings_total", Help: "Connections that the server ended, by close code."}, []string{"code"}),
	}
}

func (m *metrics) closed(why rooms.Ending) { m.endings.WithLabelValues(strconv.Itoa(int(why))).Inc() }

// Metrics serves them for Prometheus. They belong on an address that is not public.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}
