// Usage: node serve.js PORT REDIRECT_URI...
// Anyone can sign in, under any name and with any password.
import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";

const [port, ...redirectUris] = process.argv.slice(2);
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const client = {
  redirect_uris: redirectUris,
  grant_types: ["authorization_code", "urn:ietf:params:oauth:grant-type:device_code"],
  id_token_signed_response_alg: "PS256",
};

const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    { ...client, client_id: "hearts", token_endpoint_auth_method: "none" },
    { ...client, client_id: "hearts-with-secret", client_secret: "a secret: +%&" },
  ],
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  features: { deviceFlow: { enabled: true } },
  pkce: { required: () => true },
  claims: { openid: ["sub"], profile: ["name"] },
  findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, name: id }) }),
});

// Its pages would fetch a font from another site.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
});

provider.listen(port, "127.0.0.1", () => console.log("serving"));
