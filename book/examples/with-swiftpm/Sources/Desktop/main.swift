import Parity

print(withEvenParity(readLine()?.utf8.first ?? 0))
