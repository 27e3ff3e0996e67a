"""One module a format. Each has `NAME`, `recognises(record)` and `read(log)`, and is listed in `loading.FORMATS`."""
