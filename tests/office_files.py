"""Small PDF, Word, Excel and mail files, built from text."""

from email.message import EmailMessage
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

_OPEN_XML = "http://schemas.openxmlformats.org"


def _names(**entries):
    return DictionaryObject({NameObject(f"/{k}"): NameObject(v) if type(v) is str else v for k, v in entries.items()})


def pdf(*pages, password=None):
    writer, file = PdfWriter(), BytesIO()
    font = _names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    for text in pages:
        page, stream = writer.add_blank_page(595, 842), StreamObject()
        lines = "".join(f"<{line.encode('cp1252').hex()}> Tj T* " for line in text.splitlines())
        stream.set_data(f"BT /F1 10 Tf 14 TL 50 790 Td {lines}ET".encode())
        page[NameObject("/Resources")] = _names(Font=_names(F1=font))
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(file)
    return file.getvalue()


def word(*blocks):
    """A block is a paragraph, or a table's rows."""

    def xml(block):
        if isinstance(block, str):
            return f"<w:p><w:r><w:t>{escape(block)}</w:t></w:r></w:p>"
        rows = ("".join(f"<w:tc>{xml(cell)}</w:tc>" for cell in row) for row in block)
        return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"

    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "[Content_Types].xml",
            f'<Types xmlns="{_OPEN_XML}/package/2006/content-types"><Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Override PartName="/word/document.xml" '
            'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
        )
        archive.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships"><Relationship Id="r1" '
            f'Type="{_OPEN_XML}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
            "</Relationships>",
        )
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main" '
            f'xmlns:r="{_OPEN_XML}/officeDocument/2006/relationships">'
            f"<w:body>{''.join(map(xml, blocks))}</w:body></w:document>",
        )
    return file.getvalue()


def excel(percent=(), **sheets):
    """`percent` names the cells of the first sheet that are shown as percentages."""
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cell in percent:
        book.worksheets[0][cell].number_format = "0.0%"
    book.save(file)
    return file.getvalue()


def mail(subject, body, attached=(), subtype="plain", sender="office@one.example", to="desk@two.example"):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message.set_content(body, subtype=subtype, cte="quoted-printable")
    for name, content in dict(attached).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return bytes(message)
