import { endpoint } from "./endpoint.ts";

export const checkHealth = endpoint({
  route: "GET /healthz",
  neverBusy: true,
  summary: "Answers 200 while the process runs",
  access: "public",
  produces: "application/json",
  alwaysOpen: true,
});

export const checkReadiness = endpoint({
  route: "GET /readyz",
  summary: "Answers 200 while the database answers, and 503 otherwise",
  access: "public",
  produces: "application/json",
  alwaysOpen: true,
});

export const readMetrics = endpoint({
  route: "GET /metrics",
  // These figures are what tell the operator that the process is busy.
  neverBusy: true,
  summary: "Prometheus metrics of this host and of the whole site",
  access: "monitor",
  produces: "text/plain",
  alwaysOpen: true,
});

export const readOpenApi = endpoint({
  route: "GET /wps/openapi.json",
  summary: "This description of the API",
  access: "public",
  produces: "application/json",
  alwaysOpen: true,
});
