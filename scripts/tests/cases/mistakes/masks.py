def count(n, holes):
    def search(columns, right, left):
        if columns == (1 << n) - 1:
            return 1
        free = [1 << c for c in range(n) if not (columns | right | left) & 1 << c]
        return sum(search(columns | square, (right | square) << 1, (left | square) >> 1) for square in free)

    return search(0, 0, 0)


