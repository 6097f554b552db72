#include <stdlib.h>

#define NEVER 1000000

int minJumps(int* arr, int arrSize) {
	int *need = calloc(arrSize, sizeof *need);
	int i, j;

	for (i = arrSize - 2; i > 0; i--) {
		int stop = i + arr[i];
		int low = NEVER;
		if (stop > arrSize - 1)
			stop = arrSize - 1;
		for (j = i + 1; j <= stop; j++)
			if (need[j] < low)
				low = need[j];
		need[i] = low + 1;
	}

	int res = need[0];
	free(need);
	return res >= NEVER ? -1 : res;
}
