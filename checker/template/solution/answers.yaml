table_bytes: 65536
