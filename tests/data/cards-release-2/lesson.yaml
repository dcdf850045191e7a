id: second
title: The second release
namespace: fixtures
