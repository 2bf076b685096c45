"""Stands in for a mail server, on loopback."""

import email
import email.policy
import re
import ssl
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.support.waiting import eventually

PUBLIC_URL = "http://127.0.0.1"


class Conversation(StreamRequestHandler):
    def say(self, line):
        self.wfile.write(f"{line}\r\n".encode())

    def encrypt(self):
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.rfile, self.wfile = self.request.makefile("rb"), self.request.makefile("wb", 0)

    def handle(self):
        with suppress(OSError):
            self.converse(self.server)

    def converse(self, server):
        server.calls += 1
        if server.manner == "hang":
            server.hang_up.wait()
            return
        if server.tls and not server.offers_starttls:
            self.encrypt()
        self.say("421 Not today" if server.manner == "refuse" else "220 Ready")
        for line in iter(lambda: self.rfile.readline(), b""):
            verb = line.split()[0].upper()
            if verb == b"EHLO":
                self.say(
                    "250-Hello\r\n" + "250-STARTTLS\r\n" * server.offers_starttls + "250 AUTH PLAIN"
                )
            elif verb == b"STARTTLS":
                self.say("220 Go on")
                self.encrypt()
            elif verb == b"AUTH":
                server.passwords_encrypted.append(isinstance(self.request, ssl.SSLSocket))
                self.say("235 Known")
            elif verb == b"RCPT" and server.manner == "no such mailbox":
                self.say("550 Nobody here")
            elif verb == b"DATA":
                self.say("354 Go on")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                server.inbox.append(email.message_from_bytes(text, policy=email.policy.default))
                self.say("250 Taken")
            else:
                self.say("221 Bye" if verb == b"QUIT" else "250 Fine")


class MailServer(ThreadingTCPServer):
    """`manner` is "answer", "refuse", "hang" or "no such mailbox"."""

    daemon_threads = True

    def __init__(self, manner, tls, offers_starttls):
        super().__init__(("127.0.0.1", 0), Conversation)
        self.manner, self.tls, self.offers_starttls = manner, tls, offers_starttls
        self.calls, self.inbox, self.passwords_encrypted = 0, [], []
        self.hang_up, self.port = threading.Event(), self.server_address[1]
        self.settings = {
            "CARO_EMAIL_URL": f"smtp://127.0.0.1:{self.port}",
            "CARO_PUBLIC_URL": PUBLIC_URL,
        }

    def next_link(self):
        eventually(lambda: self.inbox)
        return path_in(self.inbox.pop(0).get_content())


def path_in(text):
    return re.search(rf"{PUBLIC_URL}(/accounts/\S+)", text)[1]


@contextmanager
def mail_server(manner="answer", tls=None, offers_starttls=False):
    with MailServer(manner, tls, offers_starttls) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.hang_up.set()
            server.shutdown()
