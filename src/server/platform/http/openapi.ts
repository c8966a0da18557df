import { z } from "zod";
import type { Access, Endpoint } from "#contract/endpoint";
import { fileBody } from "#contract/fields";
import { PERMISSIONS_OF_PEOPLE } from "#contract/permissions";
import { packageVersion } from "../package-files.ts";
import { takesAttemptId } from "./answer-once.ts";

type Requirement = Record<string, never[]>;

const securitySchemes = {
  memberToken: { type: "http", scheme: "bearer", description: "The token that login returns" },
  staffCookie: { type: "apiKey", in: "cookie", name: "evenhand_staff" },
  apiKey: { type: "http", scheme: "bearer", description: "A key made in the back office" },
  metricsToken: { type: "http", scheme: "bearer", description: "METRICS_TOKEN" },
};

const security: Record<Access, Requirement[]> = {
  public: [],
  anyone: [{}, { memberToken: [] }],
  member: [{ memberToken: [] }],
  "real-member": [{ memberToken: [] }],
  bettor: [{ memberToken: [] }],
  staff: [{ staffCookie: [] }],
  monitor: [{ metricsToken: [] }],
};

const failure = z.object({
  success: z.literal(false),
  errorCode: z.string(),
  message: z.string(),
  field: z.string().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
  values: z.record(z.string(), z.string()).optional(),
});

/** Describes every served route from its entry in the contract, as OpenAPI 3.1. */
export function describeApi(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    const [method = "", pattern = ""] = endpoint.route.split(" ");
    const path = pattern.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(endpoint) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Evenhand", version: packageVersion, license: { name: "MIT" } },
    paths,
    components: {
      securitySchemes: { ...securitySchemes, ...describeSignatures(endpoints) },
      schemas: { Failure: jsonSchema(failure, "output") },
    },
  };
}

function describeSignatures(endpoints: Endpoint[]): object {
  const headers = endpoints.flatMap(({ signatureHeader }) => signatureHeader ?? []);
  const scheme = { type: "apiKey", in: "header", description: "A vendor's signature of the body" };
  return Object.fromEntries(headers.map((name) => [name, { ...scheme, name }]));
}

function securityOf({ access, permission, signatureHeader }: Endpoint): Requirement[] {
  if (signatureHeader) return [{ [signatureHeader]: [] }];
  const takesKey =
    permission && permission !== "own-account" && !PERMISSIONS_OF_PEOPLE.includes(permission);
  return takesKey ? [...security[access], { apiKey: [] }] : security[access];
}

function describeOperation(endpoint: Endpoint): object {
  const { summary, access, body, quota } = endpoint;
  return {
    summary,
    security: securityOf(endpoint),
    "x-access": access,
    "x-permission": endpoint.permission,
    "x-quota": quota,
    parameters: [
      ...describeParameters(endpoint.params, "path"),
      ...describeParameters(endpoint.query, "query"),
      ...describeHeaders(endpoint),
    ],
    requestBody: body && { required: true, content: describeBody(body) },
    responses: {
      200: { description: "Success", content: describeSuccess(endpoint) },
      default: {
        description: "Refusal",
        content: asJson({ $ref: "#/components/schemas/Failure" }),
      },
    },
  };
}

function describeBody(body: z.ZodType): object {
  return body === fileBody ? { "application/octet-stream": {} } : asJson(jsonSchema(body, "input"));
}

function describeSuccess({ produces, reply = z.null() }: Endpoint): object {
  if (produces) return { [produces]: {} };
  return asJson(jsonSchema(z.object({ success: z.literal(true), value: reply }), "output"));
}

function describeParameters(schema: z.ZodType | undefined, place: "path" | "query"): object[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, "input");
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function describeHeaders(endpoint: Endpoint): object[] {
  const { movesMoney, encrypted } = endpoint;
  const header = { in: "header", schema: { type: "string" } };
  const retryKey = { ...header, name: "Idempotency-Key", required: true };
  const encryption = {
    ...header,
    name: "Encryption",
    description:
      "The wrapped AES key. With it, the body is {data}: the encrypted form of the body shown here. Required in live mode.",
  };
  const attemptId = { ...header, name: "Attempt-Id" };
  return [
    ...(movesMoney ? [retryKey] : []),
    ...(takesAttemptId(endpoint) ? [attemptId] : []),
    ...(encrypted ? [encryption] : []),
  ];
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
  });
  return described;
}

function asJson(schema: object): object {
  return { "application/json": { schema } };
}
