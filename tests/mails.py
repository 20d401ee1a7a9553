"""Mails with attachments, as .eml and as Outlook's .msg."""

import struct
from email.message import EmailMessage
from itertools import pairwise

SENDER = "A. V. <inbox77@example.org>"
BODY = "Hello,\nhere it is.\n"
LOGO = b"GIF89a" + bytes(40)
_FREE, _END, _FAT = 0xFFFFFFFF, 0xFFFFFFFE, 0xFFFFFFFD


def eml(attachments, body=BODY):
    message = EmailMessage()
    message["From"], message["Subject"] = SENDER, "Candidatura à vaga"
    message.set_content(body)
    message.add_alternative(f"<pre>{body}</pre><img src='cid:logo'>", "html")
    message.get_body().add_related(LOGO, "image", "gif", cid="<logo>", filename="logo.gif")
    for name, data in attachments.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def msg(attachments, body=BODY):
    def text(tag, value):
        return {f"__substg1.0_{tag}001F": value.encode("utf-16-le")}

    tree = text("0C1A", "A. V.") | text("0C1F", "inbox77@example.org") | text("1000", body)
    for number, (name, data) in enumerate({"logo.gif": LOGO, **attachments}.items()):
        streams = text("3707", name) | text("3712", "id") | {"__substg1.0_37010102": data}
        tree[f"__attach_version1.0_#{number:08X}"] = streams
    return compound_file(tree)


def compound_file(tree):
    """An OLE file of version 4, which one FAT sector and one mini FAT sector suffice for."""
    sectors, fat, mini, mini_fat, entries = bytearray(), [_FAT], bytearray(), [], []

    def store(data, space, table, size):
        start, count = len(table), -(-len(data) // size)
        table += [*range(start + 1, start + count), _END][:count]
        space += data.ljust(count * size, b"\0")
        return start if count else _END

    def add(name, content):
        entry = {"name": name, "kind": 1, "right": _FREE, "child": _FREE, "start": 0, "size": 0}
        entries.append(entry)
        number = len(entries) - 1
        if isinstance(content, dict):
            children = [add(*item) for item in content.items()]
            entry["child"] = children[0]
            for child, following in pairwise(children):
                entries[child]["right"] = following
        else:
            place = (mini, mini_fat, 64) if len(content) < 4096 else (sectors, fat, 4096)
            entry.update(kind=2, start=store(content, *place), size=len(content))
        return number

    def table(numbers, length):
        return struct.pack(f"<{length}I", *numbers, *[_FREE] * (length - len(numbers)))

    def packed(name, kind, right, child, start, size):
        fields = (name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, _FREE, right, child)
        return struct.pack("<64sHBBIII36xIQ", *fields, start, size)

    add("Root Entry", tree)
    entries[0].update(kind=5, start=store(bytes(mini), sectors, fat, 4096), size=len(mini))
    directory = store(b"".join(packed(**entry) for entry in entries), sectors, fat, 4096)
    mini_table = store(table(mini_fat, 1024), sectors, fat, 4096)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x9I", 0x3E, 4, 0xFFFE, 12, 6, 1, 1, directory, 0, 4096, mini_table, 1, _END, 0
    )
    return (header + table([0], 109)).ljust(4096, b"\0") + table(fat, 1024) + sectors
