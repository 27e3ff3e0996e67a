"""The first process of a sandbox. It starts one command, and carries all its traffic over standard input and output.

So no socket is mounted, which a virtual machine would not allow; the command's output and its calls arrive in
the order in which they happened; and when the host dies, input ends and the whole sandbox ends with it.
This file is sent as text to whichever Python 3.8 or newer is inside, and may use only its standard library.
"""

from __future__ import annotations

import json
import os
import resource
import select
import signal
import socket
import struct
import sys

HEADER = struct.Struct("!BII")
"""A frame's kind, its number (a stream, a connection or an exit code), and the length of its data."""
READY, OUTPUT, OPEN, DATA, CLOSE, EXIT = range(6)
CHUNK = 65536
MAX_CONNECTIONS = 128


def send(kind: int, number: int = 0, data: bytes = b"") -> None:
    frame = HEADER.pack(kind, number, len(data)) + data
    while frame:
        frame = frame[os.write(1, frame) :]


def shield() -> None:
    """Keep the command from signalling this process, or reaching into it through /proc."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        import ctypes
    except ImportError:
        return
    ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)  # PR_SET_DUMPABLE


def become(command: list[str], env: dict[str, str], limits: dict[str, int], streams: list[int]) -> None:
    try:
        os.setsid()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        for name, most in limits.items():
            hard = resource.getrlimit(getattr(resource, name))[1]
            resource.setrlimit(getattr(resource, name), (most if hard < 0 else min(most, hard),) * 2)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        os.execvpe(command[0], command, {**inherited, **env})
    except (OSError, ValueError) as error:
        os.write(2, f"{command[0]}: {getattr(error, 'strerror', error)}\n".encode())
    finally:
        os._exit(127)


class Relay:
    def __init__(self, job: str) -> None:
        order = json.loads(job)
        self.forwards = {socket.create_server(("127.0.0.1", port)): port for port in order["ports"]}
        self.connections: dict[int, socket.socket] = {}
        self.unsent: dict[int, bytearray] = {}
        self.closing: set[int] = set()
        self.count = 0
        self.inbox = b""
        self.woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        stdin = os.memfd_create("stdin")
        os.pwrite(stdin, order["stdin"].encode(errors="replace"), 0)
        out, err = os.pipe(), os.pipe()
        self.outputs = {out[0]: 1, err[0]: 2}
        send(READY)
        self.child = os.fork()
        if not self.child:
            streams = [stdin, out[1], out[1] if order["merge"] else err[1]]
            become(order["command"], order["env"], order["limits"], streams)
        for pipe in self.outputs:
            os.set_blocking(pipe, False)

    def run(self) -> None:
        while True:
            sockets = [*self.forwards, *self.connections.values()]
            waiting = [self.connections[number] for number, data in self.unsent.items() if data]
            ready = select.select([0, self.woken, *self.outputs, *(s.fileno() for s in sockets)], waiting, [])[0]
            self.copy_output()
            if self.woken in ready:
                self.reap()
            if 0 in ready:
                self.obey()
            for forward, port in self.forwards.items():
                if forward.fileno() in ready:
                    self.accept(forward, port)
            for number, connection in list(self.connections.items()):
                self.exchange(number, connection, connection.fileno() in ready)

    def copy_output(self) -> None:
        for pipe, stream in self.outputs.items():
            try:
                for _ in range(16):  # The most that a pipe can hold.
                    send(OUTPUT, stream, os.read(pipe, CHUNK))
            except BlockingIOError:
                pass

    def reap(self) -> None:
        os.read(self.woken, CHUNK)
        while True:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if not pid:
                return
            if pid == self.child:
                self.copy_output()
                send(EXIT, os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))
                # The host ends the sandbox. Podman drops unread output if input arrives for a process that has gone.
                while os.read(0, CHUNK):
                    pass
                os._exit(0)

    def obey(self) -> None:
        data = os.read(0, CHUNK)
        if not data:
            os._exit(0)
        self.inbox += data
        while len(self.inbox) >= HEADER.size:
            kind, number, size = HEADER.unpack_from(self.inbox)
            end = HEADER.size + size
            if len(self.inbox) < end:
                return
            if number in self.connections:
                self.unsent[number] += self.inbox[HEADER.size : end]
                if kind == CLOSE:
                    self.closing.add(number)
            self.inbox = self.inbox[end:]

    def accept(self, forward: socket.socket, port: int) -> None:
        connection = forward.accept()[0]
        if len(self.connections) >= MAX_CONNECTIONS:
            connection.close()
            return
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.count += 1
        self.connections[self.count], self.unsent[self.count] = connection, bytearray()
        send(OPEN, self.count, str(port).encode())

    def exchange(self, number: int, connection: socket.socket, readable: bool) -> None:
        unsent, ended = self.unsent[number], False
        try:
            if readable:
                data = connection.recv(CHUNK)
                ended = not data
                send(DATA, number, data)
            if unsent:
                del unsent[: connection.send(unsent)]
        except BlockingIOError:
            pass
        except OSError:
            ended = True
        if ended or (number in self.closing and not unsent):
            self.connections.pop(number).close()
            del self.unsent[number]
            self.closing.discard(number)
            send(CLOSE, number)


if __name__ == "__main__":
    shield()
    Relay(sys.stdin.buffer.readline().decode()).run()
