"""Stands in for a push service and its browser, on loopback.

It checks the signature (RFC 8292) and decrypts the message (RFC 8291) without the site's libraries.
"""

import json
import os
import re
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import trustme
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def only_loopback(address):
    """In place of the site's guard, so that a test reaches its stand-in and nothing else."""
    return ip_address(address).is_loopback


def _decoded(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def _encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Browser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = _derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded[-1] == 2
        return json.loads(padded[:-1])


def signer_of(authorization, audience):
    """The public key that signed it. Raises if the signature or a claim is wrong."""
    token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
    header, claims, signature = map(_decoded, token.split("."))
    numbers = (int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
    signed = token.rpartition(".")[0].encode()
    _point(_decoded(key)).verify(encode_dss_signature(*numbers), signed, ec.ECDSA(hashes.SHA256()))
    claims = json.loads(claims)
    assert json.loads(header)["alg"] == "ES256"
    assert claims["aud"] == audience and claims["sub"].startswith(("mailto:", "https:"))
    assert 0 < claims["exp"] - time.time() <= 24 * 3600
    return key


class Call(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        answer = service.answer
        service.paths.append(self.path)
        if answer is None:
            service.hang_up.wait()
            return
        if answer == 201:
            assert len(body) <= 4096 and int(self.headers["TTL"]) > 0
            assert self.headers["Content-Encoding"] == "aes128gcm"
            assert f"https://{self.headers['Host']}" == service.origin
            service.signers.add(signer_of(self.headers["Authorization"], service.origin))
            service.messages.append(service.browsers[self.path].decrypt(body))
        self.send_response(answer)
        for name, value in {"Content-Length": "0", **service.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *details):
        pass


class PushService(ThreadingHTTPServer):
    """`answer` is the status that it gives, with `headers`, or None for no answer at all."""

    daemon_threads = True

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Call)
        authority, self._tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("localhost").configure_cert(self._tls)
        authority.cert_pem.write_to_path(folder / "push-authority.pem")
        self.settings = {
            "SSL_CERT_FILE": str(folder / "push-authority.pem"),
            "CARO_TEST_PUSH": "on",
        }
        self.port = self.server_address[1]
        self.origin = f"https://localhost:{self.port}"
        self.answer, self.headers, self.hang_up = 201, {}, threading.Event()
        self.browsers, self.paths, self.messages, self.signers = {}, [], [], set()
        self.connections = 0

    def get_request(self):
        connection, address = super().get_request()
        self.connections += 1
        return self._tls.wrap_socket(connection, server_side=True), address

    def subscribe(self, **more):
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(self.origin + path)
        return self.browsers[path].subscription | more


@contextmanager
def push_service(folder):
    with PushService(folder) as service:
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield service
        finally:
            service.hang_up.set()
            service.shutdown()
